title: An Empty Table
table: 6x4ft
method: none
forces: [Red, Blue]
