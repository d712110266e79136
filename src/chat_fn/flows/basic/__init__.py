"""The tutorial flow: a short profile, collected by the model, that uses each part of the engine once."""
