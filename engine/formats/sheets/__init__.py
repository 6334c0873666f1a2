"""A box as spreadsheets: a workbook with a sheet for each table, or a CSV with one."""
