"""One lesson in the browser engines other than Chromium's, worked through Selenium."""
