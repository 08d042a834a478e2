import type { Dice } from '../kit/dice.ts';
import type { Entry } from '../kit/fields.ts';
import { person } from '../kit/people.ts';

export interface FormDraft {
  site: string;
  title: string;
  intro: string;
  entries: Entry[];
  button: string;
  done: string;
  /** The task in a person's own words. */
  prose: string;
  /** The task without its values. */
  goal: string;
}

function text(name: string, label: string, wanted: string, type?: Entry['type']): Entry {
  return { name, label, wanted, type, required: true };
}

/** A select or a group of radio buttons, as the dice fall. */
function oneOf(random: Dice, name: string, label: string, options: string[]): Entry {
  const type = options.length < 4 && random.int(0, 1) ? 'radio' : undefined;
  return { ...text(name, label, random.pick(options), type), options, placeholder: 'Please choose' };
}

function email(random: Dice, wanted: string): Entry {
  return text('email', random.pick(['Email', 'Email address', 'Your e-mail']), wanted, 'email');
}

function fullName(random: Dice, wanted: string): Entry {
  return text('name', random.pick(['Name', 'Full name', 'Your name']), wanted);
}

function phone(random: Dice, wanted: string): Entry {
  return text('phone', random.pick(['Phone', 'Telephone number', 'Mobile number']), wanted, 'tel');
}

function membership(random: Dice): FormDraft {
  const who = person(random);
  const level = oneOf(random, 'level', 'Membership type', ['Individual', 'Household', 'Student']);
  const branch = oneOf(random, 'branch', 'Home branch', ['Central', 'Eastfield', 'Old Town', 'Riverside']);
  return {
    site: 'Alderwick Libraries',
    title: 'Join the library',
    intro: 'Membership is free, and your card works at every branch.',
    entries: [
      text('first', random.pick(['First name', 'Given name']), who.first),
      text('last', random.pick(['Last name', 'Surname', 'Family name']), who.last),
      email(random, who.email),
      phone(random, who.phone),
      text('street', random.pick(['Street address', 'Address']), who.street),
      text('city', random.pick(['City', 'Town or city']), who.city),
      text('postcode', random.pick(['Postcode', 'Postal code']), who.postcode),
      level,
      branch,
      { name: 'terms', label: 'I accept the library rules', type: 'checkbox', required: true, wanted: 'on' },
    ],
    button: random.pick(['Apply', 'Submit application']),
    done: 'We have received your application',
    prose: `Apply for a library card for ${who.name}, ${who.street}, ${who.city}, ${who.postcode}. Email ${who.email}, phone ${who.phone}. Choose ${level.wanted} membership at the ${branch.wanted} branch and accept the rules.`,
    goal: 'Apply for a library card',
  };
}

function contact(random: Dice): FormDraft {
  const who = person(random);
  const topic = oneOf(random, 'topic', 'Topic', ['Billing', 'Repairs', 'Returns', 'Feedback']);
  const message = random.pick(['Please call me back this week', 'I have not heard about my last request']);
  return {
    site: 'Tern Cycles',
    title: 'Contact us',
    intro: 'We answer within one working day.',
    entries: [
      fullName(random, who.name),
      email(random, who.email),
      topic,
      text('message', 'Message', message, 'textarea'),
    ],
    button: 'Send message',
    done: 'Your message is on its way',
    prose: `Send them a message about ${topic.wanted.toLowerCase()} from ${who.name} (${who.email}) saying "${message}".`,
    goal: 'Send a message through the contact form',
  };
}

function booking(random: Dice): FormDraft {
  const who = person(random);
  const day = oneOf(random, 'day', 'Day', ['Wednesday', 'Thursday', 'Friday', 'Saturday']);
  const time = oneOf(random, 'time', 'Time', ['18:00', '18:45', '19:30', '20:15']);
  const guests = oneOf(random, 'guests', 'Number of guests', ['2', '3', '4', '5', '6']);
  const seating = oneOf(random, 'seating', 'Seating', ['Dining room', 'Terrace']);
  return {
    site: 'The Copper Pear',
    title: 'Reserve a table',
    intro: 'We take bookings for the coming week.',
    entries: [day, time, guests, seating, fullName(random, who.name), phone(random, who.phone)],
    button: random.pick(['Reserve', 'Book table']),
    done: 'Your table is reserved',
    prose: `Book a table for ${guests.wanted} on ${day.wanted} at ${time.wanted} under the name ${who.name}. We'd like the ${seating.wanted.toLowerCase()}, and my number is ${who.phone}.`,
    goal: 'Reserve a table',
  };
}

function registration(random: Dice): FormDraft {
  const who = person(random);
  const company = random.pick(['Fernhill Labs', 'Quayside Digital', 'Marrow & Finch']);
  const meal = oneOf(random, 'meal', 'Meal preference', ['Vegetarian', 'Vegan', 'Halal']);
  return {
    site: 'Fieldwork Conference',
    title: 'Register to attend',
    intro: 'Two days of talks on maps, sensors and open data. Entry is free.',
    entries: [
      fullName(random, who.name),
      email(random, who.email),
      text('company', random.pick(['Company', 'Organisation']), company),
      meal,
      { name: 'news', label: 'Send me the newsletter', type: 'checkbox', value: 'on', wanted: '' },
    ],
    button: 'Register',
    done: 'You are on the guest list',
    prose: `Register ${who.name} of ${company} for the conference, using ${who.email}. Pick the ${meal.wanted.toLowerCase()} meal and opt out of the newsletter.`,
    goal: 'Register for the conference',
  };
}

/** `membership` has ten fields. */
export const FORMS = { membership, contact, booking, registration };
