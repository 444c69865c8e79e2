"""Django forms, which turn what is typed into checked values. The writing is done by `campaigns.play`."""
