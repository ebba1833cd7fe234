//! Rules against plain enumeration, the built-in models and worked answers.
