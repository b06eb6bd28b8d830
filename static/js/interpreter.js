// What PyScript takes for Pyodide, because it passes on no options of ours.
export const loadPyodide = (options) => window.dramatics.loadPython(options);
