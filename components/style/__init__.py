"""Style adapters: wording that suits the listener."""
