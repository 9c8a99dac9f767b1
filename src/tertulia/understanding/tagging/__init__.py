"""Acts and spans of a message, by models that `training/understanding` fits."""
