use std::process::Command;

/// Says nothing of speed: only that the figures are of a workload which really ran.
#[test]
fn both_servers_are_driven_and_the_work_is_done() {
    for client in ["1.20.1", "26.1"] {
        drive(client);
    }
}

#[cfg(test)]
fn drive(client: &str) {
    let mut bench = Command::new(env!("CARGO_BIN_EXE_rungstone-bench"));
    bench.args([
        "--players=60",
        "--seconds=6",
        "--crowd",
        "--json",
        "--client",
        client,
    ]);
    let output = bench.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let printed = String::from_utf8(output.stdout).unwrap();
    let report: serde_json::Value = serde_json::from_str(printed.lines().last().unwrap()).unwrap();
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
