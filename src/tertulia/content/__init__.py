"""Files to records: readers, column inference, passages and the sync."""
