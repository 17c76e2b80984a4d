"""`labutils report`: marks and charts from the notebooks that a class handed in."""
