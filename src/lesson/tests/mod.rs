mod runs;
mod taking_part;
