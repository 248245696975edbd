"""Offline play: this same site, run by Pyodide in a service worker. See docs/offline.md."""
