use leptos::prelude::*;

use super::Imports;
use crate::form::character::Field;
use crate::form::{Guess, HpForm, Imported, Review};
use crate::link::Page;
use crate::rules::{Class, RuleSet};
use crate::text::Phrase;
use crate::ui::context::{Route, Saved};
use crate::ui::hp::Calculator;
use crate::ui::kit::*;

/// One of the files that have been read.
#[derive(Clone, Copy)]
struct File {
    number: usize,
    imports: Imports,
    now: Memo<Option<Imported>>,
}

impl File {
    fn edit(self, change: &dyn Fn(&mut Imported)) {
        self.imports.files.write().iter_mut().filter(|(own, _)| *own == self.number).for_each(|(_, file)| change(file));
    }

    fn is(self, test: impl Fn(&Imported) -> bool + Send + Sync + 'static) -> Signal<bool> {
        derive(move || self.now.read().as_ref().is_some_and(&test))
    }

    fn bind(self, field: Field) -> Binding {
        Binding::new(
            derive(move || self.now.read().as_ref().map(|file| file.character.typed(field)).unwrap_or_default()),
            typing(move |typed| self.edit(&|file| file.character.type_in(field, &typed))),
        )
    }
}

#[component]
pub fn Card(number: usize, imports: Imports, calculator: Calculator) -> impl IntoView {
    let (saved, route) = (expect_context::<Saved>(), expect_context::<Route>());
    let now = memo(move || Some(imports.files.read().iter().find(|(own, _)| *own == number)?.1.clone()));
    let file = File { number, imports, now };
    let review = memo(move || now.read().as_ref()?.review().ok());
    let figure = move |read: fn(&Review) -> Option<Value>| derive(move || read(review.read().as_ref()?));
    let verdict = move || Some(review.read().as_ref()?.check.as_ref()?.verdict.id());
    let name = derive(move || review.read().as_ref().map(|review| review.creature.name.clone()).unwrap_or_default());
    let character = move || review.read().as_ref()?.creature.character();
    let open = press(move || {
        if let Some(character) = character() {
            calculator.open(HpForm::of(&character, None));
            imports.sheet.close();
            route.go_to(Page::Hp);
        }
    });
    let has_choice = derive(move || review.read().as_ref().is_some_and(|review| review.has_choice));
    let has_namesake = derive(move || {
        review
            .read()
            .as_ref()
            .is_some_and(|review| saved.campaign(|campaign| campaign.namesake(&review.creature).is_some()))
    });
    view! {
        <div class=derive(move || ["card stack tight imported ", verdict().unwrap_or_default()].concat())>
            <div class="row">
                <Alert text=words(move || now.read().as_ref()?.review().err().filter(|_| review.read().is_none())) />
                <When is=derive(move || review.read().is_some())>
                    <h3 class="entry" data-testid="import-name" data-value=name>
                        <bdi>{name}</bdi>
                        <small>
                            {words_of(
                                review,
                                |review| Phrase::of(
                                    &review
                                        .character
                                        .as_ref()
                                        .map(|one| phrase!("{0} · {1}", "{0} · {1}", one.title(), one.rules.name)),
                                ),
                            )}
                        </small>
                    </h3>
                </When>
                <IconButton
                    icon=icon::CLOSE
                    name=t!("Убрать этот файл", "Leave this file out")
                    on_press=press(move || imports.files.write().retain(|(own, _)| *own != number))
                />
            </div>
            <When is=derive(move || review.read().is_some())>
                <dl class="stats">
                    <When is=derive(move || character().is_some())>
                        <Stat
                            label=t!("Уровень", "Level")
                            test_id="import-level"
                            value=figure(|review| Some(Value::whole(review.character.as_ref()?.level())))
                        />
                        <Stat
                            label=words(move || {
                                file.now.read().as_ref().map(|file| file.character.rule_set().terms.con())
                            })
                            test_id="import-con"
                            value=figure(|review| Some(Value::whole(review.character.as_ref()?.constitution)))
                        />
                    </When>
                    <Stat
                        label=t!("В листе", "The sheet")
                        test_id="import-sheet"
                        value=figure(|review| review.sheet.map(Value::whole))
                    />
                    <Stat
                        label=t!("У нас", "Ours")
                        test_id="import-ours"
                        value=figure(|review| review.ours.map(Value::whole))
                    />
                </dl>
                <p class="findings" data-testid="import-verdict" data-value=move || verdict().map(str::to_owned)>
                    {words_of(review, |review| review.findings.clone())}
                </p>
            </When>
            <Guesses file />
            <When is=has_choice>
                <Switch
                    label=t!("Взять наш максимум", "Take our maximum")
                    test_id="import-take-ours"
                    is_on=file.is(|file| file.takes_ours)
                    on_flip=press(move || file.edit(&|file| file.takes_ours ^= true))
                />
            </When>
            <When is=has_namesake>
                <Switch
                    label=t!(
                        "Обновить того, кто уже за столом", "Update the one who is at the table"
                    )
                    test_id="import-update"
                    is_on=file.is(|file| file.updates)
                    on_flip=press(move || file.edit(&|file| file.updates ^= true))
                />
            </When>
            <When is=derive(move || character().is_some() && !route.is_embed.get())>
                <Button
                    class="quiet"
                    test_id="import-open"
                    label=t!("Открыть в калькуляторе", "Open in the calculator")
                    on_press=open
                />
            </When>
        </div>
    }
}

/// A field for each thing that the file left open.
#[component]
fn Guesses(file: File) -> impl IntoView {
    let guessed = move |guess| file.is(move |file| file.is_guessed(guess));
    let rules = move || file.now.read().as_ref().map_or(RuleSet::standard(), |file| file.character.rule_set());
    let as_read = StoredValue::new(file.now.get_untracked()?.character);
    let editions = derive(|| {
        ["5e", "5e24"].into_iter().filter_map(RuleSet::find).map(|rules| Choice::new(rules.id, &rules.name)).collect()
    });
    let edition = Binding::new(
        derive(move || rules().id.to_owned()),
        typing(move |id| file.edit(&|file| _ = file.character.switch_rules(&id))),
    );
    let has_tough =
        file.is(|file| file.character.rule_set().feature("tough").is_some_and(|feat| file.character.has_feature(feat)));
    let flip_tough = press(move || {
        let count = if has_tough.get() { "" } else { "1" };
        rules()
            .feature("tough")
            .into_iter()
            .for_each(|feat| file.edit(&|file| file.character.set_feature(feat, count)));
    });
    let class = move |index: usize| {
        let id = file.bind(Field::Class(index));
        let choice = move |class: &Class| Choice::new(&class.id(), &class.label()).under(rules().heading(class));
        let choices = derive(move || rules().classes.iter().map(choice).collect());
        let levels = words(move || {
            rules().class(&id.text.read()).map(|class| phrase!("Уровней: {0}", "Levels: {0}", class.name()))
        });
        view! {
            <When is=guessed(Guess::Class)>
                <Select label=t!("Класс", "Class") choices binding=id />
            </When>
            <When is=guessed(Guess::Levels)>
                <Stepper
                    field=as_read.with_value(|form| form.classes[index].levels_field(form.rule_set()))
                    label=levels
                    binding=file.bind(Field::Levels(index)).test_id("import-levels")
                />
            </When>
        }
    };
    let classes = as_read.read_value().classes.len();
    Some(view! {
        <When is=file.is(|file| Guess::ALL.iter().any(|(guess, _)| file.is_guessed(*guess)))>
            <div class="fields guesses">
                <Hint text=t!(
                    "В файле это не указано точно — проверьте:", "The file does not say this for certain, so check it:"
                ) />
                <When is=guessed(Guess::Rules)>
                    <Select
                        label=t!("Редакция", "Edition")
                        choices=editions
                        binding=edition.test_id("import-rules")
                    />
                </When>
                {(0..classes).map(class).collect_view()}
                <When is=guessed(Guess::Constitution)>
                    <Stepper field=as_read.read_value().constitution_field() binding=file.bind(Field::Constitution) />
                </When>
                <When is=guessed(Guess::Tough)>
                    <Switch
                        label=t!("Черта «Крепкий»", "The feat Tough")
                        test_id="import-tough"
                        is_on=has_tough
                        on_flip=flip_tough
                    />
                </When>
            </div>
        </When>
    })
}
