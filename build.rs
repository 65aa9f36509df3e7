fn main() {
    // The shipped files are embedded by a macro, which Cargo cannot see a new file through.
    println!("cargo::rerun-if-changed=modules");
    println!("cargo::rerun-if-changed=starter");
}
