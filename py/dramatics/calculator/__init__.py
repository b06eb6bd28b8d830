"""What a calculator is: typed inputs, links, attempts, and the Answer with its working."""
