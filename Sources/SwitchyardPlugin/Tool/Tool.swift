import Foundation

/// The command that the build runs: `SwitchyardPluginTool REQUEST OUTPUT`.
@main
enum Tool {
    static func main() {
        let arguments = CommandLine.arguments
        guard arguments.count == 3 else { fail("usage: SwitchyardPluginTool REQUEST OUTPUT") }
        do {
            let scan = try Scan(
                JSONDecoder().decode(Request.self, from: contents(of: arguments[1])), contents: contents)
            for diagnostic in scan.diagnostics { report(diagnostic.description) }
            if scan.hasErrors { exit(1) }
            // Writing the same list again would make the compiler build it again.
            let output = URL(fileURLWithPath: arguments[2])
            let source = Data(scan.source.utf8)
            if (try? Data(contentsOf: output)) != source { try source.write(to: output) }
        } catch {
            fail("\(error)")
        }
    }

    private static func contents(of path: String) throws -> Data { try Data(contentsOf: URL(fileURLWithPath: path)) }

    private static func report(_ line: String) { FileHandle.standardError.write(Data((line + "\n").utf8)) }

    private static func fail(_ message: String) -> Never {
        report("error: \(message)")
        exit(2)
    }
}
