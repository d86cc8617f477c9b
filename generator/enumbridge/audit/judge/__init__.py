"""Works out what each table is for from most of its rows, and reports the rows that disagree."""
