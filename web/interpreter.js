// What PyScript imports in place of pyodide.mjs: Pyodide, from the files the loader has fetched.
export const { loadPyodide, version } = window.pyramid.interpreter;
