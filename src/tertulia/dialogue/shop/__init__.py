"""What a shop's assistant does besides searching: selling, taking requests, changing persona."""
