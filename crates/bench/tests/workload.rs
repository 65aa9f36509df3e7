use std::process::Command;

/// Says nothing of speed: only that the figures are of a workload which really ran.
#[test]
fn both_servers_are_driven_and_the_work_is_done() {
    for client in ["1.20.1", "26.1"] {
        drive(client);
    }
}

#[test]
fn players_chat_as_they_walk_over_a_generated_map_in_online_mode() {
    let report = run(&["--players=20", "--seconds=5", "--map=12", "--full"]);
    assert!(report["chat_lines"].as_u64() >= Some(20), "{report}");
}

#[test]
fn nobody_is_left_in_the_rock_of_a_large_covered_mine() {
    let report = run(&["--players=10", "--seconds=10", "--mine"]);
    assert!(report["caught_in_mine"].as_u64() > Some(0), "{report}");
    assert_eq!(report["left_in_rock"], 0);
}

#[cfg(test)]
fn run(flags: &[&str]) -> serde_json::Value {
    let mut bench = Command::new(env!("CARGO_BIN_EXE_rungstone-bench"));
    bench.arg("--json").args(flags);
    let output = bench.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let printed = String::from_utf8(output.stdout).unwrap();
    serde_json::from_str(printed.lines().last().unwrap()).unwrap()
}

#[cfg(test)]
fn drive(client: &str) {
    let report = run(&["--players=60", "--seconds=6", "--crowd", "--client", client]);
    let figures = ["mean_ms", "p99_ms", "rss_mib", "bytes_per_s"];
    let work = [
        "harvests",
        "crates",
        "commits",
        "menus",
        "equipment_updates",
        "sidebar_updates",
    ];
    for name in figures.iter().chain(&work).chain(&["ratio"]) {
        assert!(report[name].as_f64().unwrap() > 0.0, "{name} in {report}");
    }
    assert!(
        figures
            .iter()
            .all(|name| report["bare"][name].as_f64().unwrap() > 0.0),
        "{report}"
    );
}
