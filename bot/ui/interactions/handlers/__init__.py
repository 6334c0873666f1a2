"""What commands and buttons do. Each handler takes a request and gives a screen."""
