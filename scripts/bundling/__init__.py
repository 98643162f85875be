"""The steps of build_app.py. They run in its environment, which has pygame and PyInstaller."""
