"""RSA-Control decoding."""
