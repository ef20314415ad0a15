import Foundation

@testable import SwitchyardPluginTool

/// Scans files that are given by path. A path starts with its target: `App`, `Vendor…` for one in another package, or
/// any other name for one in the app's package.
func scan(_ files: [String: String], hasRouter: Bool = true) -> Scan {
    func target(_ name: String) -> Target {
        Target(
            name: name, files: files.keys.filter { $0.hasPrefix(name + "/") }, isInAppPackage: !name.hasPrefix("Vendor")
        )
    }
    let names = Set(files.keys.map { String($0.prefix { $0 != "/" }) }).subtracting(["App"])
    let request = Request(app: target("App"), dependencies: names.map(target), hasRouter: hasRouter)
    return try! Scan(request) { Data(files[$0, default: ""].utf8) }
}

/// Scans one file of the app, whose first line also imports Switchyard.
func scan(_ code: String) -> Scan { scan(["App/A.swift": "import Switchyard; " + code]) }

extension Scan {
    /// The modules as the generated list writes them.
    var listed: [String] {
        source.components(separatedBy: "modules.append(").dropFirst().map { $0.components(separatedBy: "())")[0] }
    }

    var messages: [String] { diagnostics.map(\.description) }
}
