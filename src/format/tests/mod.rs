mod batches;
mod headings;
mod helpers;
mod looks;
mod plain;
mod positions;
mod properties;
mod tables;
