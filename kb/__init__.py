"""Tables, queries and the back ends that answer them."""
