"""A folder per screen: each turns records into pictures, and input into calls."""
