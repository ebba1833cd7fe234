//! The mistakes that designers make. Each lies in `tests/mistakes/` as a `.rules` file, beside a
//! `.txt` with what it is told in each language. `UPDATE_MISTAKES=1` writes those anew.

use std::fs;
use std::path::Path;

use crate::rules::Rules;
use crate::text::Language;

#[test]
fn each_mistake_gets_its_line_its_span_and_a_remedy_in_both_languages() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/mistakes");
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut count = 0;
    for path in paths.filter(|path| Rules::is_file(path)) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let rules = Rules::new(name, &fs::read_to_string(&path).unwrap());
        let mistake = rules.model().calculate([]).expect_err(name);
        assert!(mistake.to_string().starts_with(name), "{mistake}");
        let told = Language::ALL
            .map(|language| language.say(&mistake) + "\n")
            .join("\n");

        let expected = path.with_extension("txt");
        if std::env::var_os("UPDATE_MISTAKES").is_some() {
            fs::write(&expected, &told).unwrap();
        }
        assert_eq!(
            told,
            fs::read_to_string(expected).unwrap().replace("\r\n", "\n")
        );
        count += 1;
    }
    assert!(count >= 30);
}
