//! Rules on the command line and in sessions.
