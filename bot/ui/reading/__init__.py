"""Reading what people type: dates, time zones and hours."""
