mod runs;
mod taking_part;
mod tours;
