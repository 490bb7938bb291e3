"""The passes that prepare OpenACC's constructs for the device."""
