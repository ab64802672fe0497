//! What release 0.1 promised. These files never change: a later release adds a folder of its own.

mod commands;
mod library;
