fn main() {
    // The tables are embedded by a macro, which Cargo cannot see a new file through.
    println!("cargo::rerun-if-changed=tables");
}
