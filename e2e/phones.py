from e2e.hosting import PHONE, wait_ready


class Phones:
    """Fresh browser contexts. Any error in them, or request to another site, fails the test."""

    def __init__(self, browser, host):
        self.browser, self.host = browser, host
        self.contexts, self.complaints = [], []

    def blank(self, **options):
        context = self.browser.new_context(**{**PHONE, "service_workers": "block"} | options)
        self.contexts.append(context)
        context.on("request", self._request)
        context.on("console", self._console)
        context.on("weberror", lambda error: self.complaints.append(str(error.error)))
        context.on("page", lambda page: page.on("websocket", self._request))
        return context.new_page()

    def open(self, address="", **options):
        page = self.blank(**options)
        page.goto(address if address.startswith("http") else self.host.url + address)
        wait_ready(page)
        return page

    def _request(self, request):
        if not request.url.removeprefix("blob:").startswith(
            ("http://127.0.0.1:", "ws://127.0.0.1:")
        ):
            self.complaints.append(request.url)

    def _console(self, message):
        unreachable = "Failed to load resource" in message.text or "to 'ws://127." in message.text
        if message.type == "error" and not unreachable:
            self.complaints.append(message.text)

    def close(self):
        for context in self.contexts:
            context.close()
        assert not self.complaints, self.complaints
