import SwitchyardMatcher
import SwitchyardTooling

/// The `applinks` section of an `apple-app-site-association` file, in the `components` or the older `paths` form.
package struct AssociationFile {
    /// The largest file that is read: 32 times what Apple's systems load.
    package static let byteLimit: Int = 4 << 20
    package static let ruleLimit: Int = 150_000
    /// The largest file that Apple's systems load.
    package static let loadedByteLimit: Int = 128 << 10

    /// The apps in the order of the file.
    package private(set) var appIDs: [String] = []
    package let name: String
    private let byteCount: Int

    private var reader: RuleReader
    /// The rules of each entry of `details`. Entries that mean the same have the same `meaning`.
    private var entries: [(rules: [LinkRule], meaning: Int)] = []
    private var meanings: [[LinkRule]: Int] = [:]
    private var entriesOfApp: [String: [Int]] = [:]

    /// Notes on parts that are valid JSON but that Apple's systems ignore.
    package var warnings: [Diagnostic] { reader.checker.warnings }

    /// Reads a file; `-` is standard input.
    package init(path: String) throws(InputError) {
        try self.init(bytes: Files.read(path, byteLimit: Self.byteLimit), name: Files.name(of: path))
    }

    package init(bytes: [UInt8], name: String) throws(InputError) {
        self.name = name
        byteCount = bytes.count
        reader = RuleReader(name: name)
        let root = try JSON(bytes: bytes, name: name)
        let checker = reader.checker
        _ = try checker.require(\.members, of: root, "the file", toBe: "an object")
        guard let links = root["applinks"] else {
            throw checker.error(at: root, "the file has no \"applinks\" section, so it defines no universal links")
        }
        try reader.checker.checkKeys(
            of: links, "\"applinks\"", known: ["apps", "details", "defaults", "substitutionVariables"])
        try reader.readVariables(links["substitutionVariables"])
        let defaults = try reader.defaults(links["defaults"])
        guard let details = links["details"] else { throw checker.error(at: links, "\"applinks\" has no \"details\"") }
        if let members = details.members, members.allSatisfy({ $0.value.members != nil && $0.key != "defaults" }) {
            // The first form of the file had an object with a key for each app.
            for member in members { try read(member.value, apps: [member.key], defaults: defaults) }
        } else {
            for entry in try checker.require(\.array, of: details, "\"details\"", toBe: "an array") {
                try read(entry, apps: [], defaults: defaults)
            }
        }
    }

    /// The apps, with those that have the same rules together.
    package var appGroups: [[String]] {
        let keys = appIDs.map { entriesOfApp[$0, default: []].map { entries[$0].meaning } }
        let groups = Dictionary(grouping: appIDs.indices) { keys[$0] }
        return keys.distinct.map { groups[$0, default: []].map { appIDs[$0] } }
    }

    /// Why Apple's systems would open none of these apps, whatever the rules say.
    package func faults(for apps: [String]) -> [AssociationFinding] {
        let size =
            "the file has \(byteCount) bytes, and Apple's systems load none over 128 KB; give it fewer, wider rules"
        return ((byteCount > Self.loadedByteLimit ? [size] : []) + apps.compactMap(Self.fault(inAppID:))).map {
            AssociationFinding(kind: .invalid, message: $0)
        }
    }

    /// Why no app can have this ID, if none can.
    package static func fault(inAppID id: String) -> String? {
        let team = id.utf8.prefix { $0.isDigit || $0.isLetter && !$0.isLowercaseLetter }
        let bundle = id.utf8.dropFirst(team.count + 1)
        let subject = "the app ID '\(id.shortened)'"
        guard team.count == 10, id.utf8.dropFirst(10).first == UInt8(ascii: ".") else {
            return
                "\(subject) does not start with a team ID of ten capitals or digits and a dot, as ABCDE12345.example.shop does"
        }
        let isBundleID = !bundle.isEmpty && bundle.allSatisfy { $0.isLetter || $0.isDigit || "-._".utf8.contains($0) }
        return isBundleID ? nil : "\(subject) needs a bundle ID after its team ID, with no space or wildcard in it"
    }

    func rules(of appID: String) -> [LinkRule] { entriesOfApp[appID, default: []].flatMap { entries[$0].rules } }

    private mutating func read(_ entry: JSON, apps: [String], defaults: RuleReader.Defaults) throws(InputError) {
        try reader.checker.checkKeys(
            of: entry, "an entry of \"details\"", known: ["appID", "appIDs", "components", "paths", "defaults"])
        let apps = try apps + self.apps(in: entry)
        guard !apps.isEmpty || entry["appID"] != nil else {
            throw reader.checker.error(at: entry, "this entry names no app; add \"appIDs\"")
        }
        let rules = try rules(in: entry, defaults: defaults)
        for app in apps.distinct {
            if entriesOfApp[app] == nil { appIDs.append(app) }
            entriesOfApp[app, default: []].append(entries.count)
        }
        let meaning = meanings[rules] ?? entries.count
        meanings[rules] = meaning
        entries.append((rules, meaning))
    }

    private mutating func apps(in entry: JSON) throws(InputError) -> [String] {
        guard let list = entry["appIDs"] else {
            guard let app = entry["appID"] else { return [] }
            return [try reader.checker.require(\.string, of: app, "\"appID\"", toBe: "a string")]
        }
        let apps = try reader.checker.strings(in: list, "\"appIDs\"").map(\.text)
        if let app = entry["appID"], !apps.contains(where: { $0 == app.string }) {
            reader.checker.warn(at: app, "Apple ignores \"appID\" beside \"appIDs\"; add this app to that list")
        }
        return apps
    }

    private mutating func rules(in entry: JSON, defaults: RuleReader.Defaults) throws(InputError) -> [LinkRule] {
        var rules: [LinkRule] = []
        if let components = entry["components"] {
            let defaults = try reader.defaults(entry["defaults"], over: defaults)
            for component in try reader.checker.require(\.array, of: components, "\"components\"", toBe: "an array") {
                rules.append(try reader.rule(component: component, defaults: defaults))
            }
        } else if let paths = entry["paths"] {
            for (text, json) in try reader.checker.strings(in: paths, "\"paths\"") {
                rules.append(try reader.rule(path: text, at: json))
            }
        } else {
            reader.checker.warn(
                at: entry, "this entry has neither \"components\" nor \"paths\", so it sends no link to the app")
        }
        return rules
    }
}
