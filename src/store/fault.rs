//! What can go wrong with a file, in words for the player.

use std::io;

use rusqlite::{ErrorCode, ffi};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the file is damaged")]
    Damaged,
    #[error("the file is damaged, and another copy of the game still has it open")]
    DamagedAndInUse,
    #[error("the file is from a newer version of the game")]
    Newer,
    #[error("the disk is full")]
    Full,
    #[error("the folder or the file is read-only")]
    ReadOnly,
    #[error("another program is using the file")]
    Busy,
    #[error("{0}")]
    Other(String),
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
            ErrorCode::CannotOpen => {
                Self::Other("the file cannot be opened, perhaps for lack of permission".into())
            }
            ErrorCode::SystemIoFailure => {
                Self::Other("the disk reports an error, and may be full".into())
            }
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
            NotADirectory | AlreadyExists => Self::Other("a file is in the folder's way".into()),
            _ => Self::Other(error.to_string()),
        }
    }
}
