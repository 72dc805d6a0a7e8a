// Nothing that a user made is dropped without a copy, whatever two tabs do.
