import Foundation
import PackagePlugin

/// What the tool is to scan. The tool has its own copy of this type, since a plugin can import no library.
struct Request: Encodable {
    let app: ScannedTarget
    let dependencies: [ScannedTarget]
    let hasRouter: Bool

    /// The request goes in a file, because a large app has more paths than fit on a command line. That file is an
    /// input too, so adding or removing a source file runs the tool again.
    func command(tool: URL, in folder: URL) throws -> Command {
        let file = folder.appending(path: "request.json")
        let output = folder.appending(path: "RouteModules+Generated.swift")
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        let json = try encoder.encode(self)
        if (try? Data(contentsOf: file)) != json { try json.write(to: file) }
        return .buildCommand(
            displayName: "Listing the route modules of \(app.name)", executable: tool,
            arguments: [file.path, output.path],
            inputFiles: [file] + ([app] + dependencies).flatMap(\.inputs).map { URL(fileURLWithPath: $0) },
            outputFiles: [output])
    }
}

struct ScannedTarget: Encodable {
    /// SwiftPM keeps its plan of a build when a file is added to another local package, and neither compiles the file
    /// nor runs the plugin. The tool finds such files by comparing the folder with this listing.
    struct Folder: Encodable {
        let path: String
        let contents: [String]
    }

    let name: String
    let files: [String]
    let isInAppPackage: Bool
    private(set) var folder: Folder?

    /// The files, and the folders in which a new one may appear unnoticed.
    var inputs: [String] {
        guard let root = folder?.path else { return files }
        let parents = files.flatMap { file in
            sequence(first: URL(fileURLWithPath: file)) { $0.deletingLastPathComponent() }.dropFirst().lazy.map(\.path)
                .prefix { $0.hasPrefix(root) && $0 != "/" }
        }
        return files + Set(parents).sorted()
    }

    init(name: String, files: FileList, isInAppPackage: Bool) {
        self.name = name
        self.isInAppPackage = isInAppPackage
        self.files = files.filter { $0.type != .resource && $0.url.pathExtension == "swift" }.map(\.url.path).sorted()
    }

    init(_ target: SwiftSourceModuleTarget, isInAppPackage: Bool) throws {
        self.init(name: target.moduleName, files: target.sourceFiles, isInAppPackage: isInAppPackage)
        guard !isInAppPackage else { return }
        let path = target.directoryURL.path
        let contents = try FileManager.default.subpathsOfDirectory(atPath: path).filter { $0.hasSuffix(".swift") }
        folder = Folder(path: path, contents: contents.sorted())
    }

    /// The targets that can hold a module or a pattern: those that depend on Switchyard without being part of it.
    static func all(among targets: [any Target], appPackage: Package) throws -> [ScannedTarget] {
        var seen: Set<String> = []
        let swift = targets.compactMap { $0 as? SwiftSourceModuleTarget }.filter { seen.insert($0.id).inserted }
        guard let matcher = swift.first(where: { $0.name == "SwitchyardMatcher" }) else { return [] }
        // A name would not tell, since an app's targets may start with "Switchyard" too.
        let ours = matcher.directoryURL.deletingLastPathComponent().appending(path: "Switchyard").path
        let siblings = Set(appPackage.targets.map(\.id))
        return try swift.filter { $0.kind != .macro && !$0.directoryURL.path.hasPrefix(ours) }
            .filter { $0.recursiveTargetDependencies.contains { $0.id == matcher.id } }
            .map { try ScannedTarget($0, isInAppPackage: siblings.contains($0.id)) }
            .sorted { $0.name < $1.name }
    }
}
