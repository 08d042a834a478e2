import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runProgram } from '../material.ts';
import type { Application } from './application.ts';
import { FLASK_ADMIN_TASKS, SHELTER } from './flask-admin-tasks.held-out.ts';
import { queryPairs } from './php.ts';
import { python, pythonServer, SERVE } from './python.ts';

const PACKAGES = ['flask-admin==1.6.1', 'flask==3.0.3', 'wtforms==3.1.2', 'peewee==3.17.9', 'wtf-peewee==3.0.6'];

const SCRIPT = `${SERVE}
import sys, flask, flask_admin, peewee as orm
from flask_admin.contrib.peewee import ModelView
db = orm.SqliteDatabase('shelter.db')

class Record(orm.Model):
    class Meta: database = db
    name = orm.CharField()
    def __str__(self): return self.name

class Volunteer(Record):
    email = orm.CharField()
    phone = orm.CharField(null=True)

class Animal(Record):
    species = orm.CharField(choices=[(name, name) for name in ['Dog', 'Cat', 'Rabbit']])
    breed = orm.CharField(null=True)
    age = orm.IntegerField(null=True)
    vaccinated = orm.BooleanField(default=False)
    carer = orm.ForeignKeyField(Volunteer, null=True)

class Supply(Record):
    quantity = orm.IntegerField()
    supplier = orm.CharField(null=True)

class View(ModelView):
    page_size = 10
    can_view_details = True
    column_searchable_list = ['name']

def application_at(origin):
    application = flask.Flask(__name__)
    application.secret_key = 'throwaway'
    admin = flask_admin.Admin(application, name='Animal shelter', template_mode='bootstrap4')
    for model, name in [(Animal, 'Animals'), (Volunteer, 'Volunteers'), (Supply, 'Supplies')]:
        admin.add_view(View(model, name=name))
    return application

if sys.argv[1:]:
    db.create_tables([Volunteer, Animal, Supply])
    db.connection().executescript(sys.argv[1])
else:
    serve(application_at)
`;

const ROWS = `
SELECT 'animal/' || id, printf('%s|%s|%s|%s|%s|%s', name, species, breed, age, vaccinated, carer_id) FROM animal UNION
SELECT 'volunteer/' || id, printf('%s|%s|%s', name, email, phone) FROM volunteer UNION
SELECT 'supply/' || id, printf('%s|%s|%s', name, quantity, supplier) FROM supply`;

export const flaskAdmin: Application = {
  name: 'flask-admin',
  split: 'held-out',
  home: '/admin/',
  tasks: FLASK_ADMIN_TASKS,
  content: [PACKAGES, SHELTER, SCRIPT],
  async install(software): Promise<void> {
    await runProgram('python3', ['-m', 'pip', 'install', '--target', '.', ...PACKAGES], software);
    await writeFile(join(software, 'shelter.py'), SCRIPT);
  },
  seed: ({ software, state }) => python(state, join(software, 'shelter.py'), SHELTER),
  launch: ({ software }) => pythonServer(join(software, 'shelter.py')),
  stored: (state) => queryPairs(state, 'shelter.db', ROWS),
};
