//! What can go wrong with a file, in words for the player.

use std::io;
use std::path::PathBuf;

use rusqlite::{ErrorCode, ffi};

use crate::text::t;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{}", t!("fault-damaged"))]
    Damaged,
    #[error("{}", t!("fault-in-use"))]
    DamagedAndInUse,
    #[error("{}", t!("fault-newer"))]
    Newer,
    #[error("{}", t!("fault-full"))]
    Full,
    #[error("{}", t!("fault-read-only"))]
    ReadOnly,
    #[error("{}", t!("fault-busy"))]
    Busy,
    #[error("{0}")]
    Other(String),
}

/// Describes why saving fails, while play goes on from memory.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("store-trouble", path = self.path.display().to_string(), cause = self.fault.to_string()))]
pub struct Trouble {
    pub path: PathBuf,
    pub fault: Fault,
    pub unsaved_rounds: usize,
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        let Some(cause) = error.sqlite_error() else { return Self::Other(error.to_string()) };
        match cause.code {
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => Self::Damaged,
            ErrorCode::DiskFull => Self::Full,
            _ if cause.extended_code == ffi::SQLITE_IOERR_SHMSIZE => Self::Full,
            ErrorCode::ReadOnly | ErrorCode::PermissionDenied => Self::ReadOnly,
            ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => Self::Busy,
            ErrorCode::CannotOpen => Self::Other(t!("fault-cannot-open").into()),
            ErrorCode::SystemIoFailure => Self::Other(t!("fault-disk-error").into()),
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<rusqlite_migration::Error> for Fault {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Self::Other(other.to_string()),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => Self::Full,
            PermissionDenied | ReadOnlyFilesystem => Self::ReadOnly,
            WouldBlock => Self::Busy,
            NotADirectory | AlreadyExists => Self::Other(t!("fault-in-the-way").into()),
            _ => Self::Other(error.to_string()),
        }
    }
}
