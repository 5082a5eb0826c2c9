//! Walking files, folders and archives, and saving what was found.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use flate2::write::GzEncoder;
use plywise_io::{Document, OutputFolder, Walk, replace_file};

const MAX_BYTES: usize = 8;
const MEMBERS: [(&str, &str); 6] = [
    ("z.sgf", "z"),
    ("notes.txt", "-"),
    ("__MACOSX/._z.sgf", "-"),
    ("big.sgf", "123456789"),
    ("inner.zip", "-"),
    ("../../a\\b.SGF", "b"),
];

/// Each document as `relative path=text`, or with the kind of its error.
fn found(walk: &Walk) -> Vec<String> {
    let describe = |document: Document| {
        let path = document.relative_path().to_string_lossy().replace('\\', "/");
        match document.read() {
            Ok(bytes) => format!("{path}={}", String::from_utf8_lossy(&bytes)),
            Err(error) => format!("{path}: {:?}", error.kind()),
        }
    };
    walk.batches().flatten().map(describe).collect()
}

fn walk(path: &Path) -> Walk {
    Walk::new([path], "sgf", MAX_BYTES)
}

fn tar_gz<'a>(members: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<u8> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    for (name, text) in members {
        // `set_path` would refuse the names that matter here.
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_size(text.len() as u64);
        header.set_cksum();
        archive.append(&header, text.as_bytes()).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

#[test]
fn a_folder_is_walked_by_name() {
    let root = tempfile::tempdir().unwrap();
    for (name, text) in
        [("b/c.sgf", "c"), ("c.SGF", "C"), ("a.sgf", "a"), ("a.txt", "t"), ("out/x.sgf", "x")]
    {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(root.path(), root.path().join("b/loop.sgf")).unwrap();

    let paths = ["", "a.txt", "gone.sgf"].map(|name| root.path().join(name));
    let walk = Walk::new(paths, "sgf", MAX_BYTES).excluding(&root.path().join("out")).unwrap();
    assert_eq!(found(&walk), ["a.sgf=a", "b/c.sgf=c", "c.SGF=C", "a.txt=t", "gone.sgf: NotFound"]);
    assert_eq!(walk.disk_bytes(), 4);
}

#[test]
fn archives_give_their_members_in_order_within_the_limit() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("set.tar.gz"), tar_gz(MEMBERS)).unwrap();
    let mut zip = zip::ZipWriter::new(File::create(root.path().join("set.zip")).unwrap());
    for (name, text) in MEMBERS {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();

    for name in ["set.tar.gz", "set.zip"] {
        let expected =
            ["set/z.sgf=z", "set/big.sgf: FileTooLarge", "set/inner.zip: Other", "set/a/b.SGF=b"];
        assert_eq!(found(&walk(&root.path().join(name))), expected, "{name}");
    }
}

#[test]
fn a_cut_archive_gives_its_first_members_and_an_error() {
    let root = tempfile::tempdir().unwrap();
    let names: Vec<_> = (0..2000).map(|number| format!("{number}.sgf")).collect();
    let whole = tar_gz(names.iter().map(|name| (name.as_str(), "game")));
    let path = root.path().join("cut.tgz");
    for length in [whole.len() / 2, whole.len() - 1] {
        fs::write(&path, &whole[..length]).unwrap();
        let found = found(&walk(&path));
        assert_eq!(found[500], "cut/500.sgf=game");
        assert!(found.last().unwrap().starts_with("cut.tgz: "));
    }
}

#[test]
fn saving_replaces_nothing_and_stays_inside() {
    let root = tempfile::tempdir().unwrap();
    let inside = root.path().join("out");
    let save = |name: &str, text: &str| {
        OutputFolder::create(&inside)?.save(name.as_ref(), text.as_bytes())
    };
    assert_eq!(save("../a.sgf", "one").unwrap(), inside.join("a.sgf"));
    assert_eq!(save("/a.sgf", "two").unwrap(), inside.join("a-2.sgf"));
    assert_eq!(save("a.sgf", "two").unwrap(), inside.join("a-2.sgf"));
    assert_eq!(fs::read(inside.join("a.sgf")).unwrap(), b"one");
    assert_eq!(save("a.sgf/b.sgf", "").unwrap_err().kind(), ErrorKind::NotADirectory);

    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(root.path(), inside.join("up")).unwrap();
        std::os::unix::fs::symlink(root.path().join("b.sgf"), inside.join("b.sgf")).unwrap();
        assert!(save("up/b.sgf", "three").is_err());
        assert_eq!(save("b.sgf", "three").unwrap(), inside.join("b-2.sgf"));
    }
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(bytes).unwrap();
    packed.finish().unwrap()
}

#[test]
fn every_file_is_read_or_named_in_a_note() {
    let root = tempfile::tempdir().unwrap();
    let save = |name: &str, bytes: &[u8]| fs::write(root.path().join(name), bytes).unwrap();
    save("a.sgfs", b"a");
    save("b.SGF.gz", &[gzip(b"b"), gzip(b"B"), vec![0; 9]].concat());
    save("c.gib", b"c");
    save("cut.sgf.gz", &gzip(b"d")[..12]);
    save("large.sgf.gz", &gzip(&[b'x'; 1000]));
    save("plain.sgf.gz", b"p");
    save("set.tgz", &tar_gz([("e.ngf", "e"), ("f.7z", "-"), (".git/HEAD", "-")]));
    save(".DS_Store", b"-");
    save("z.7Z", b"-");
    (1..=7).for_each(|number| save(&format!("{number}.txt"), b"-"));

    let walk = Walk::go_records([root.path()], 99);
    let expected = "a.sgfs=a, b.SGF.gz=bB, c.gib=c, cut.sgf.gz: UnexpectedEof, \
                    large.sgf.gz: FileTooLarge, plain.sgf.gz=p, set/e.ngf=e";
    for _ in 0..2 {
        assert_eq!(found(&walk).join(", "), expected);
        walk.disk_bytes();
        let folder = format!("{}{}", root.path().display(), std::path::MAIN_SEPARATOR);
        assert_eq!(
            walk.notes().join("\n").replace(&folder, ""),
            "skipped 1.txt, 2.txt, 3.txt, 4.txt, 5.txt and 2 more\n\
             skipped set.tgz/f.7z, z.7Z; unpack .7z files first"
        );
    }
}

#[test]
fn zeros_after_a_tar_gz_are_padding() {
    let root = tempfile::tempdir().unwrap();
    let (path, mut bytes) = (root.path().join("a.tgz"), tar_gz([("a.sgf", "a")]));
    bytes.resize(10240, 0);
    fs::write(&path, &bytes).unwrap();
    assert_eq!(found(&walk(&path)), ["a/a.sgf=a"]);
    fs::write(&path, [&bytes[..], b"more"].concat()).unwrap();
    assert!(found(&walk(&path))[1].starts_with("a.tgz: "));
}

#[test]
fn each_member_opens_by_its_name_even_if_another_shares_it() {
    let root = tempfile::tempdir().unwrap();
    let members = [("a.sgf", "1"), ("a.sgf", "2"), ("./d/b.sgf", "3"), ("../c.sgf", "4")];
    fs::write(root.path().join("set.tgz"), tar_gz(members)).unwrap();
    fs::write(root.path().join("two.zip"), include_bytes!("same-name.zip")).unwrap();

    let mut texts = Vec::new();
    for document in Walk::go_records([root.path()], 99).documents() {
        let by_name = Document::open(document.name().as_ref(), 99).read().unwrap();
        assert_eq!(document.read().unwrap(), by_name);
        texts.push(by_name);
    }
    texts.dedup();
    assert_eq!(texts.len(), 6);
    assert_eq!(found(&walk(&root.path().join("set.tgz/a.sgf~2"))), ["a.sgf~2=2"]);
    assert_eq!(found(&walk(&root.path().join("two.zip/b.sgf"))), ["b.sgf: NotFound"]);
}

#[test]
#[cfg(unix)]
fn replacing_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let root = tempfile::tempdir().unwrap();
    let [file, link, plain] = ["file", "link", "plain"].map(|name| root.path().join(name));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    symlink("file", &link).unwrap();
    replace_file(&link, b"old").unwrap();
    fs::write(&plain, "").unwrap();
    assert_eq!(mode(&file), mode(&plain));

    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    replace_file(&link, b"new").unwrap();
    assert_eq!((&fs::read(&file).unwrap()[..], mode(&file)), (&b"new"[..], 0o640));
    assert!(link.is_symlink() && fs::read_dir(&root).unwrap().count() == 3);
}
