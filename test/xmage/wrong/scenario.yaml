# Cases that the script restated wrongly, or that rest on a choice which the file does not list.
