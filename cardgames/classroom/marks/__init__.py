"""From a pile of hand-ins to what a teacher wants to know. Nothing here runs or stores what pupils wrote."""
