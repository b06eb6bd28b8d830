"""Each page's state and what its buttons do. Pure Python: the browser is behind `Host`."""
