"""`labutils site`: the course as a static site, on which Python runs in the browser."""
