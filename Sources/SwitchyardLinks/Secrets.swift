import Foundation

// Links carry tokens and passwords, and messages end up in logs.

extension String {
    /// The URL without its query's values, its fragment and its user info.
    package var withoutSecrets: String {
        let url = ParsedURL(self)
        var shown = url.throughPath
        if let userInfo = url.userInfo {
            shown = text(in: 0..<userInfo.lowerBound) + "…" + text(in: userInfo.upperBound..<url.layout.path.upperBound)
        }
        // In a hash route, a further fragment has become a part of the path.
        if shown.utf8.contains(UInt8(ascii: "=")), let mark = shown.range(of: "%23"),
            shown[mark.upperBound...].contains("=")
        {
            shown = shown[..<mark.upperBound] + "…"
        }
        if let query = url.rawQuery {
            let pairs = query.unicodeScalars.split(separator: "&", omittingEmptySubsequences: false).map { pair in
                String(pair.prefix { $0 != "=" }) + (pair.contains("=") ? "=…" : "")
            }
            shown += "?" + pairs.joined(separator: "&")
        }
        return shown + (url.layout.fragment == nil ? "" : "#…")
    }

    /// The URL as a message names it.
    package var quotedURL: String { withoutSecrets.quoted }

    /// Text from the app's own code, such as an error's description, which may repeat what a URL held.
    ///
    /// Values of under four characters stay, because they would be found inside ordinary words.
    package func hidingSecrets(of url: String) -> String {
        let parsed = ParsedURL(url)
        let typed = [parsed.rawQuery, parsed.rawFragment, parsed.userInfo.map(url.text)].compactMap(\.self)
        let values = typed.flatMap { $0.split { "&:?#".contains($0) } }.map { pair in
            String(pair.split(separator: "=", maxSplits: 1).last ?? "")
        }
        let secrets = parsed.query.map(\.value) + values + values.map { PercentCoding.decode($0) }
        return Set(secrets).filter { $0.count >= 4 }.sorted { $0.utf8.count > $1.utf8.count }
            .reduce(cut(to: 2_000)) { $0.replacingOccurrences(of: $1, with: "…") }
    }
}

extension ParsedURL {
    /// Without its `@`.
    fileprivate var userInfo: Range<Int>? {
        hasUserInfo ? layout.authority.map { $0.lowerBound..<layout.host.lowerBound - 1 } : nil
    }
}
