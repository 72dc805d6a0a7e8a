// What a user made survives a signal, a save and a damaged file.
