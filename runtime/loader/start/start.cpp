// Announces the image that it is linked into to the runtime.
