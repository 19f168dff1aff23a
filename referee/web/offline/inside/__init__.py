"""Code that runs only inside Pyodide."""
