"""One deliverer for each kind of post. A row names facts, and is worded when it is sent."""
