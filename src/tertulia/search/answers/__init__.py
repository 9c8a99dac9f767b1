"""The answers that the owner writes in the panel, and telling when two questions are the same one."""
